# Rasa serves the channels named here.
rest:
