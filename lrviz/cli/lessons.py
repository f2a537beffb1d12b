"""List the lessons of the course."""

from argparse import ArgumentParser, Namespace


def configure(parser: ArgumentParser) -> None:
    """It takes no flags."""


def run(flags: Namespace) -> None:
    from lrviz.lessons.course import titles

    for name, title in titles().items():
        print(f"{name:14}{title}")
