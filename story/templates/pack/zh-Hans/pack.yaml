# 学员的进度记在这个 id 下。除非想让所有人从头开始，否则不要改。
id: {id}

# 练习单和报告的标题。
title: {title}

# 这里每列一种语言，你的每一章就要有一个对应的 Markdown 文件。可选：en、zh-Hans、zh-Hant。
languages: [zh-Hans]

# 想让全场的答案一致，就固定一种配置：
# jvm: stack

# 你自己的文件夹，按游玩顺序排列。中间可以穿插内置章节：
# `markword chapters` 会列出它们的 id，比如 door 和 nap。
chapters:
  - my-puzzle
