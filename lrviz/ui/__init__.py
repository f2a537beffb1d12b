"""The window: the only layer that imports Qt."""

LANGUAGES = {"en": "English", "zh_CN": "简体中文"}
