version: "3.1"

nlu:
  - intent: move
    examples: |
      - go to the [waypoint](waypoint)
      - fly to the [waypoint](waypoint)
      - move to the [waypoint](waypoint) now
      - go back to the [base](waypoint)
      - head for the [base](waypoint)
      - return to the [landing pad](waypoint)
      - go to the [landing pad](waypoint)
      - please go to the [base](waypoint)
      - go straight to the [waypoint](waypoint)
      - go to the [tower](landmark)
      - fly over to the [church](landmark)
      - move towards the [bridge](landmark)
      - now go to the [church](landmark)
      - go to the [truck](vehicle)
      - fly to it
      - go there
      - move to that

  - intent: search
    examples: |
      - search for the [red car](vehicle)
      - look for the [green car](vehicle)
      - look for a [truck](vehicle)
      - find the [blue van](vehicle)
      - search for a [green car](vehicle)
      - find a [red car](vehicle) for me
      - search for the [tower](landmark)
      - try to find the [bridge](landmark)
      - look for it
      - keep searching for it

  - intent: see
    examples: |
      - can you see the [red car](vehicle)?
      - do you see the [green car](vehicle)?
      - can you see a [truck](vehicle)?
      - is the [blue van](vehicle) in sight?
      - have you spotted the [truck](vehicle)?
      - can you see the [church](landmark)?
      - do you see the [tower](landmark) yet?
      - do you see it?
      - is it in sight?
      - can you see that now?

  - intent: locate
    examples: |
      - the [truck](vehicle) is near the [tower](landmark)
      - the [green car](vehicle) is behind the [blue van](vehicle)
      - the [blue van](vehicle) is at the [base](waypoint)
      - the [red car](vehicle) is by the [church](landmark)
      - the [church](landmark) is next to the [bridge](landmark)
      - a [truck](vehicle) is parked beside the [red car](vehicle)
      - the [landing pad](waypoint) is north of the [tower](landmark)
      - the [truck](vehicle) is at the [waypoint](waypoint)
      - the [green car](vehicle) is near the [truck](vehicle)
      - the [blue van](vehicle) is by the [green car](vehicle)
      - the [red car](vehicle) is at the [bridge](landmark)
      - the [red car](vehicle) is next to the [blue van](vehicle)

  - lookup: vehicle
    examples: |
      - red car
      - green car
      - blue van
      - truck

  - lookup: landmark
    examples: |
      - tower
      - church
      - bridge

  - lookup: waypoint
    examples: |
      - waypoint
      - base
      - landing pad
