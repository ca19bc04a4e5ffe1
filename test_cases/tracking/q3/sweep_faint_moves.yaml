# Made by `grader generate`, which will leave it alone once you edit it (028657de)
about: One chance is tiny, and tiny is not zero.
corner: true
sweep: |
  eNrFkt8KgjAUh+97jHN9kmPhhb3K2MXSE4xExc0KondvKpGTgppG283Yn2/fj3PEFXKdWdgJOOoyBwQuVG3YLXRZtxbweWHP
  heYDoIiRJIJtVGm01VXptkQcEca83roT4VZSyptjXWrOLOdjykkVLZuO8nwBptC18f5S2fGsmtzbbKozIKGPoIjcX8PEoDQj
  j0kmDEkzV2RDi5h0mHCV9xXu9b5X+XONX+ShKHUjwYTXlHwcafIqNNUDMzvZ1Ce8b3zSTKF+dLWndAGpMe0HPeDJBovN7IUB
  Ne4HuboDUyW6Yg==
