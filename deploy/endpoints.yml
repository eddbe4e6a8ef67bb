# For several Rasa servers or workers that share one Redis: see docs/deploying.md.
# Rasa fills in ${...} from the environment. Rapport itself reads RAPPORT_REDIS_URL.
tracker_store:
  type: redis
  url: ${REDIS_HOST}
  port: ${REDIS_PORT}
  password: ${REDIS_PASSWORD}
  db: 0
  key_prefix: ${BOT_NAME}  # letters and digits, and another for each bot
  record_exp: 2592000      # seconds for which an idle conversation is kept: 30 days

lock_store:
  type: redis
  url: ${REDIS_HOST}
  port: ${REDIS_PORT}
  password: ${REDIS_PASSWORD}
  db: 1
  key_prefix: ${BOT_NAME}
