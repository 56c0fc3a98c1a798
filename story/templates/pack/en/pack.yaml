# Learners' progress is kept under this id. Change it only to start everyone afresh.
id: {id}

# It heads the worksheet and the report.
title: {title}

# Each of your chapters has a Markdown file for each of these: en, zh-Hans, zh-Hant.
languages: [en]

# To give the whole room the same answers, pin a profile:
# jvm: stack

# Your own folders, in the order of play. Built-in chapters can go between them:
# `markword chapters` lists their ids, such as door and nap.
chapters:
  - my-puzzle
