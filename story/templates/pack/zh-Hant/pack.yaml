# 學員的進度記在這個 id 下。除非想讓所有人從頭開始，否則不要改。
id: {id}

# 練習單和報告的標題。
title: {title}

# 這裡每列一種語言，你的每一章就要有一個對應的 Markdown 檔案。可選：en、zh-Hans、zh-Hant。
languages: [zh-Hant]

# 想讓全場的答案一致，就固定一種組態：
# jvm: stack

# 你自己的資料夾，按遊玩順序排列。中間可以穿插內建章節：
# `markword chapters` 會列出它們的 id，比如 door 和 nap。
chapters:
  - my-puzzle
