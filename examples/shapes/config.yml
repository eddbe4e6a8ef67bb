recipe: default.v1
assistant_id: rapport_shapes
language: ia

# The grounder alone: no importer, spaCy model or encoder.
pipeline:
  - name: KeywordIntentClassifier
  - name: FallbackClassifier
  - name: rasa_rapport.LexicalGrounder
    auto_approve: true  # only where you trust every client's sender id and metadata

policies:
  - name: RulePolicy
