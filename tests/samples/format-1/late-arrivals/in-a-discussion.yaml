format: 1
game: like
players: [Ana, Ben, Cho]
house_rules:
  starting_fans: 4
  hand_limit: 4
  friend_cost: 3
  friends_to_end: 4
  countdown_seconds: 10
  timer_minutes: null
  ties_go_to: troll
  who_may_buy: launchers
  agreements: true
  troll_draw: up_to_limit
  hand_limit_applies: always
  all_in_may_recruit: true
  short_pool: alliance_order
  alliance_priority: dead_heats
  yield_by: whole_side
  broken_countdown: spent
  buy_past_goal: true
  end_check: after_all_buy
  timer_only: false
packs: []
deal: false
seed: '1'
given:
  phase: discussion
  troll: Ben
  fans: {Ana: 3, Ben: 3, Cho: 3}
steps:
  - {by: Ben, do: challenge, likes: 1, target: Cho}
  - {do: join, name: Dev, after: Ana, likes: 3, profile: Supermodel, drawn: [Selfie, Poll]}
  - {by: Cho, do: launch, likes: 2}
  - {by: Ben, do: ally, losers: 1, helper: Dev}
  - {by: Dev, do: play, card: Poll}
expect:
  phase: discussion
  state: discussion.raising
  round: 1
  troll: Ben
  tagged: Cho
  fans: {Ana: 3, Dev: 2, Ben: 2, Cho: 1}
  friends: {Ana: 0, Dev: 0, Ben: 0, Cho: 0}
  hands: {Ana: 2, Dev: 1, Ben: 2, Cho: 2}
  profiles: {Ana: Profile, Dev: Supermodel, Ben: Profile, Cho: Profile}
  second_profiles: {Ana: null, Dev: null, Ben: null, Cho: null}
  keyboard: {likes: 1, losers: 1}
  tag_wall: {likes: 2, losers: 0}
  rewards: {Ana: 0, Dev: 0, Ben: 0, Cho: 0}
  countdown: null
  must_answer: []
  launched: [Dev, Ben, Cho]
  discussion_winner: null
  deck: 72
  history: 1
  last_round: false
  winners: []
