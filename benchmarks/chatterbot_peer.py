"""In ChatterBot's own environment, `CASES QUESTIONS ROUNDS` prints each round's CPU a reply."""

import json
import sys
import time
from pathlib import Path

from chatterbot import ChatBot
from chatterbot.trainers import ListTrainer

if __name__ == "__main__":
    cases, questions = (json.loads(Path(name).read_text()) for name in sys.argv[1:3])
    bot = ChatBot("peer", read_only=True, database_uri=None)
    trainer = ListTrainer(bot, show_training_progress=False)
    for case in cases:
        trainer.train([case["prompt"], case["answer"]])
    rounds, seconds = int(sys.argv[3]), []
    for some in (questions[n::rounds] for n in range(rounds)):
        start = time.process_time()
        for question in some:
            bot.get_response(question)
        seconds.append((time.process_time() - start) / len(some))
    print(json.dumps(seconds))
