recipe: default.v1
assistant_id: rapport_panaderia
language: es

importers:
  - name: rasa_rapport.RapportImporter

pipeline:
  - name: WhitespaceTokenizer
  - name: rasa_rapport.EPTagger
  - name: rasa_rapport.SentenceFeaturizer
    mend_typos: true
  - name: LogisticRegressionClassifier
    max_iter: 500
  - name: RegexEntityExtractor
  - name: EntitySynonymMapper
  - name: FallbackClassifier
    threshold: 0.7
  - name: rasa_rapport.AnaphoraResolver
  - name: rasa_rapport.ReplyRouter

policies:
  - name: RulePolicy
  - name: rasa_rapport.ERMemoryPolicy
