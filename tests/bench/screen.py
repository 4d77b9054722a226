"""The X screen, seen and typed on from outside the program under test."""
import ctypes
import time
from typing import Callable

PATIENCE_SECONDS = 20.0


class ImageHeader(ctypes.Structure):
    """The start of Xlib's XImage."""

    _fields_ = [("size", ctypes.c_int * 4), ("data", ctypes.c_void_p)]


class Screen:
    def __init__(self) -> None:
        self.x = ctypes.CDLL("libX11.so.6")
        self.test = ctypes.CDLL("libXtst.so.6")
        self.x.XOpenDisplay.restype = ctypes.c_void_p
        self.x.XGetImage.restype = ctypes.POINTER(ImageHeader)
        self.x.XDefaultRootWindow.restype = ctypes.c_ulong
        self.display = ctypes.c_void_p(self.x.XOpenDisplay(None))
        self.root = ctypes.c_ulong(self.x.XDefaultRootWindow(self.display))

    def area(self, x: int, y: int, width: int, height: int) -> bytes:
        """Four bytes a pixel: blue, green, red and padding."""
        image = self.x.XGetImage(self.display, self.root, x, y, width, height, ctypes.c_ulong(-1), 2)
        pixels = ctypes.string_at(image.contents.data, 4 * width * height)
        self.x.XDestroyImage(image)
        return pixels

    def shows(self, x: int, y: int, color: list[int]) -> bool:
        return all(abs(seen - wanted) <= 3 for seen, wanted in zip(self.area(x, y, 1, 1)[2::-1], color))

    def key(self, keysym: int, down: bool) -> None:
        self.test.XTestFakeKeyEvent(self.display, self.x.XKeysymToKeycode(self.display, keysym) & 0xFF, down, 0)
        self.x.XFlush(self.display)

    def button(self, down: bool) -> None:
        self.test.XTestFakeButtonEvent(self.display, 1, down, 0)
        self.x.XFlush(self.display)

    def move(self, x: int, y: int) -> None:
        self.test.XTestFakeMotionEvent(self.display, -1, x, y, 0)
        self.x.XFlush(self.display)

    def press(self, keysym: int) -> None:
        for down in (True, False):
            self.key(keysym, down)

    def click(self, x: int, y: int) -> None:
        self.move(x, y)
        for down in (True, False):
            self.button(down)


def ms_until(condition: Callable[[], bool], since: float) -> float:
    while not condition():
        if time.monotonic() - since > PATIENCE_SECONDS:
            raise SystemExit("bench: the screen never showed what was expected")
        time.sleep(0.001)
    return (time.monotonic() - since) * 1000
