"""The model file itself."""

from lrviz.files.exporters.model_file import ModelFile

render = ModelFile.to_json
