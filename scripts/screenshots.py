"""Takes the docs' pictures of the real window."""

from PySide6.QtCore import QEventLoop, QTimer

from lrviz.files.importing.samples import samples
from lrviz.lab.experiment import Experiment
from lrviz.lessons.course import find_lesson
from lrviz.ui.app.launch import application
from lrviz.ui.app.window import Window


def shoot(name: str, window: Window) -> None:
    loop, rested = QEventLoop(), 0
    while rested < 8:
        QTimer.singleShot(200, loop.quit)
        loop.exec()
        rested = rested + 1 if (window.presenter.lecture or window).playback.idle else 0
    window.grab().save(f"docs/images/{name}.png")
    window.shut()


def opened(step: int = 0, **settings: object) -> Window:
    window = Window(Experiment.starting(settings))
    window.show()
    window.playback.seek(step)
    return window


application()
shoot("window", opened(40))
shoot("both", opened(500, model="both"))
shoot("density", opened(6, shape="moons", points=1_000_000, degree=3, optimiser="newton"))

window = opened()
penguins = next(each for each in samples() if "penguins" in each.name)
terms = "species + bill_length_mm + bill_depth_mm + spline(body_mass_g, 2) + island"
window.opener.open(penguins.choosing(target="sex", features=None), {"terms": terms})
window.opener.opened.connect(lambda: window.playback.show_face("read"))
window.opener.opened.connect(lambda: window.store.look(drawer="effects"))
shoot("reading", window)

window = opened()
window.author.draft.become(find_lesson("curves"), 0)
editor = window.author.edit()
editor.buttons["show"].click()
editor.form.tabs.setCurrentIndex(2)
shoot("editor", window)

window = opened()
window.presenter.show(find_lesson("descent"), "descent", at=4, full=True)
window.presenter.lecture.step(1)
shoot("presenting", window)
