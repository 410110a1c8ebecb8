format: 1
game: like
name: Friday club
rules:
  - {id: three, text: At most 3 Fans a Launch., forbid: [challenge, launch, ally], when: [count > 3]}
  - {id: no-repeat, text: Nobody is Tagged two rounds running., forbid: challenge, when: [target = last_tagged]}
  - {id: must, text: The Troll must Challenge if they can., forbid: next_phase, when: [possible_targets > 0]}
  - {id: ringing, text: A ringing phone costs a Fan., call: Phone rang, effects: [{do: steal_fans, who: troll, from: by, count: 1}]}
  - {id: anyone, text: Whoever has no Friend may always buy., waive: like.friends.eligible, when: [by.friends = 0]}
  - {id: consolation, text: The loser gets a Fan back., after: discussion_ends, effects: [{do: gain_fans, who: loser, count: 1}]}
rulings:
  - {id: biscuits, text: Whoever loses a Discussion fetches the biscuits., amends: like.discussion.result}
