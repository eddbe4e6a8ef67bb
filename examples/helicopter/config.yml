recipe: default.v1
assistant_id: rapport_helicopter
language: en

# The resolver alone: no importer, memory, encoder or Redis.
pipeline:
  - name: WhitespaceTokenizer
  - name: CountVectorsFeaturizer
    max_ngram: 2
  - name: LogisticRegressionClassifier
    max_iter: 500
  - name: RegexEntityExtractor
  - name: rasa_rapport.AnaphoraResolver

policies:
  - name: RulePolicy
