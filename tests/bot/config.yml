recipe: default.v1
assistant_id: library
language: en

importers:
  - name: rasa_rapport.RapportImporter

pipeline:
  - name: rasa_rapport.EPTagger
  - name: WhitespaceTokenizer
  - name: CountVectorsFeaturizer
  - name: DIETClassifier
    epochs: 40
    learning_rate: 0.01
    random_seed: 1
    number_of_transformer_layers: 0
    entity_recognition: false
  - name: RegexEntityExtractor
  - name: FallbackClassifier
    threshold: 0.5
  - name: rasa_rapport.ReplyRouter

policies:
  - name: MemoizationPolicy
  - name: RulePolicy
  - name: rasa_rapport.ERMemoryPolicy
