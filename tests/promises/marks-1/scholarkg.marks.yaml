# What a language model marked on these pages. `scholarkg export` applies it, offline; corrections win.
# Each mark quotes its page. Change or delete one that is wrong. By `lines`, later edits are told.
version: 1
pages:

  - page: "ada.md"
    marks: |
      owner 1 | name: Ada Quill | bio@2
      job 2 current | title: lecturer | unit: School of Geography | org: Tern University | alias: TU
      interest 2 | name: river deltas
      degree 4 doctorate | degree: PhD | field: Geology | org: ETH Zurich | date: 2015–2019 | advisor: Ivo Brandt
      work 6 journal | date: 2023 | title@7: Silt budgets of three northern deltas | authors: A. Quill and N. Osei | venue: Delta Research | numbers: 12(3), 45–67
      award 9 | name: The Golden Ladle | date: 2021
      award? 10 | name: Tin Spoon
    lines: |
      387f1e 729731 e993ce a63f70 de7454 571181 679a19 1f79f1 86ff8c a5c8e7
