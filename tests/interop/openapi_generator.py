"""openapi-generator's clients. Only `make interop` runs these, as their tools are large.

Their libraries are Debian's, so that neither Maven nor Go's module proxy is needed.
"""

import os
from importlib.resources import files

from tests.interop.game import PLAYERS, TRANSCRIPT
from tests.support.programs import run

GENERATOR = str(files("openapi_generator_cli") / "openapi-generator.jar")
ANNOTATIONS = "/usr/share/java/geronimo-annotation-1.3-spec.jar"
GO_LIBRARIES = "/usr/share/gocode"


def generate(language, spec, folder, *flags):
    run("java", "-jar", GENERATOR, "generate", "-g", language, "-i", spec, "-o", folder, *flags)


def test_go(spec, any_server, tmp_path):
    generate("go", spec, tmp_path / "src/parlour")
    settings = {"GO111MODULE": "off", "GOPATH": f"{tmp_path}{os.pathsep}{GO_LIBRARIES}"}
    played = run("go", "run", PLAYERS / "play.go", any_server.url, **settings)
    assert played.splitlines() == TRANSCRIPT


def test_java(spec, any_server, tmp_path):
    # Debian lacks the library that openApiNullable needs. The generator's own jar has Jackson.
    generate("java", spec, tmp_path, "--library", "native", "-p", "openApiNullable=false")
    libraries = ["-cp", os.pathsep.join([str(tmp_path), GENERATOR, ANNOTATIONS])]
    sources = [*tmp_path.glob("src/main/**/*.java"), PLAYERS / "Play.java"]
    run("javac", "-proc:none", *libraries, "-d", tmp_path, *sources)
    assert run("java", *libraries, "Play", any_server.url).splitlines() == TRANSCRIPT


def test_csharp_has_neither_of_its_known_faults(spec, tmp_path):
    """The code is read and not compiled, as it needs packages from NuGet."""
    generate("csharp", spec, tmp_path, "--model-name-mappings", "Action=GameAction")
    models = {file.stem: file.read_text("utf-8") for file in tmp_path.glob("src/*/Model/*.cs")}
    assert "GameAction" in models and "Action" not in models
    assert "DifficultyEnum?>(null)" in models["MasterWordShownOptions"]
