import shutil
import zipfile

from helpers import ROOT, run


def test_the_wheel_holds_every_file_of_the_package(tmp_path):
    ignored = shutil.ignore_patterns("__pycache__", "*.egg-info")
    source = shutil.copytree(ROOT / "components", tmp_path / "components", ignore=ignored)
    files = {str(path.relative_to(source)) for path in source.rglob("*") if path.is_file()}
    for name in ("pyproject.toml", "setup.py", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, tmp_path)
    run(tmp_path, "python", "-m", "pip", "wheel", "--no-deps", "--no-build-isolation", ".")
    with zipfile.ZipFile(next(tmp_path.glob("rasa_rapport-*.whl"))) as wheel:
        assert {name for name in wheel.namelist() if ".dist-info/" not in name} == files
