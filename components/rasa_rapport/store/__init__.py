"""What is taught and learnt while the bot runs, kept in Redis."""
