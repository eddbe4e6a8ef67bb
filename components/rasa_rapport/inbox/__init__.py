"""What users said that the bot could learn from, held until its owner has seen it."""
