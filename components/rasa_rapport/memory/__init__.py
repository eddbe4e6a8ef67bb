"""EP and ER memory: what was taught, and how a message finds it."""
