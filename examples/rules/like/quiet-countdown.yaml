format: 1
game: like
name: A quiet Countdown
rules:
  - id: quiet-countdown
    text: No card may be played while a Countdown runs.
    forbid: play
    when: [exists(countdown)]
