recipe: default.v1
assistant_id: ASSISTANT_ID
language: en

importers:
  - name: rasa_rapport.RapportImporter

pipeline:
  - name: WhitespaceTokenizer
  - name: rasa_rapport.EPTagger
  - name: rasa_rapport.SentenceFeaturizer
    mend_typos: true
  - name: LogisticRegressionClassifier
    max_iter: 500
  - name: FallbackClassifier
    threshold: 0.8
  - name: rasa_rapport.LexicalGrounder
  - name: rasa_rapport.AnaphoraResolver
  - name: rasa_rapport.ReplyRouter

policies:
  - name: RulePolicy
  - name: MemoizationPolicy
  - name: rasa_rapport.ERMemoryPolicy
