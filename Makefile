# Needs only python3 (3.9 or newer) and make. Everything else goes into .venv/.
BIN := .venv/bin
TOOLS := .venv/tools
UV := $(TOOLS)/bin/uv
# Linux distributions may ship Python with either of venv and pip, and not the other.
PIP = $(shell python3 -m venv .venv/boot >/dev/null 2>&1 && echo .venv/boot/bin/python || echo python3) -m pip

export RASA_TELEMETRY_ENABLED := false
export SQLALCHEMY_SILENCE_UBER_WARNING := 1
export TF_CPP_MIN_LOG_LEVEL := 3

.PHONY: setup train chat serve test test-console bench lint format requirements confidence salience emotion

setup: .venv/libraries.done

.venv/programs.done: scripts/install_programs.py
	$(PIP) install --quiet --upgrade --target $(TOOLS) py-rattler==0.25.0 uv==0.14.0
	PYTHONPATH=$(TOOLS) python3 scripts/install_programs.py .venv en_core_web_md es_core_news_md
	touch $@

.venv/libraries.done: .venv/programs.done requirements.txt pyproject.toml
	@echo "Installing the libraries. This takes a few minutes, once."
	@$(UV) pip install --quiet --python $(BIN)/python --compile-bytecode -r requirements.txt -e .
	touch $@

# Folders are listed too, so that removing a file counts as a change.
BOT_FILES := config.yml domain.yml $(shell find data components -not -path '*__pycache__*' | sed 's/ /\\ /g')

models/demo.tar.gz: .venv/libraries.done $(BOT_FILES)
	@echo "Training the demo. Rasa's output goes to results/train.log."
	@mkdir -p results
	@$(BIN)/rasa train --fixed-model-name demo < /dev/null > results/train.log 2>&1 \
		|| (cat results/train.log; false)

train: models/demo.tar.gz

chat serve: train
	@$(BIN)/python scripts/demo.py $@

test: setup
	$(BIN)/python -m pytest --numprocesses 2 --dist loadfile

# Needs Chromium or Chrome on PATH, or named by $CHROMIUM.
test-console: setup
	$(BIN)/python -m pytest tests/browser

# ChatterBot's libraries conflict with Rasa's.
.venv/chatterbot.done: .venv/programs.done
	PYTHONPATH=$(TOOLS) python3 scripts/install_programs.py .venv/chatterbot en_core_web_sm
	$(UV) pip install --quiet --python .venv/chatterbot/bin/python chatterbot==1.2.15 click pyyaml
	touch $@

bench: setup .venv/chatterbot.done
	$(BIN)/python benchmarks/side_by_side.py $(if $(DATA),--data $(DATA))

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

format: setup
	$(BIN)/ruff format .
	$(BIN)/ruff check --fix .

# torch's GPU libraries differ by machine, and torch pins them itself.
requirements: .venv/programs.done
	$(UV) pip compile --quiet --python $(BIN)/python --no-annotate --no-header pyproject.toml \
		--extra pgmpy requirements.in -o requirements.txt
	grep -vE '^(nvidia-|cuda-|triton)' requirements.txt > requirements.new
	mv requirements.new requirements.txt

confidence: setup
	$(BIN)/python scripts/fit_confidence.py $(RECALL)

salience: setup
	$(BIN)/python scripts/fit_anaphora.py

emotion: setup
	$(BIN)/python scripts/train_emotion.py $(GOEMOTIONS)
