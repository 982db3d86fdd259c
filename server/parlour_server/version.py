from importlib.metadata import version

VERSION = version("parlour-server")
