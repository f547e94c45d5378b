"""Picking a face and taking a photo, on a phone, with the real host."""

import io
import struct

import pygame
from playwright.sync_api import expect

from tests.support.host import RunningHost

RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)
COLOURS_OF_OWN_FACE = """async (points) => {
    const image = document.querySelector(".own-portrait img");
    await image.decode();
    const pen = Object.assign(document.createElement("canvas"), { width: 10, height: 10 }).getContext("2d");
    pen.drawImage(image, 0, 0, 10, 10);
    const pure = (level) => (level > 127 ? 255 : 0);
    return points.map(([x, y]) => [...pen.getImageData(x, y, 1, 1).data.slice(0, 3)].map(pure));
}"""


def sideways_photo():
    """On its side and tagged so, as a camera saves it. Upright, it is red over blue, with green ends."""
    picture = pygame.Surface((1600, 1000))
    picture.fill(GREEN)
    picture.fill(RED, (300, 0, 500, 1000))
    picture.fill(BLUE, (800, 0, 500, 1000))
    pygame.image.save(picture, file := io.BytesIO(), "jpg")
    exif = b"Exif\0\0MM\0*" + struct.pack(">IHHHIHxxI", 8, 1, 0x0112, 3, 1, 6, 0)
    return b"\xff\xd8\xff\xe1" + struct.pack(">H", len(exif) + 2) + exif + file.getvalue()[2:]


def hand_over(phone, label, contents):
    with phone.page.expect_file_chooser() as choosing:
        phone.tap(label)
    choosing.value.set_files({"name": "me.jpg", "mimeType": "image/jpeg", "buffer": contents})
    return choosing.value.element.get_attribute("capture")


def test_a_guest_picks_a_face_takes_a_photo_and_removes_it(phone, tmp_path):
    with RunningHost(tmp_path) as host:
        tv = host.join(role="screen")
        phone.join(host.url, "Ana")

        def next_face(before):
            def face(view):
                return next((seat["face"] for seat in view["table"]["seats"]), "")

            return face(tv.until(lambda view: face(view) != before))

        given = next_face("")
        phone.tap("Menu")
        phone.tap("Change my face")
        expect(phone.page.locator(".face-choices img")).to_have_count(12)
        phone.tap("Face 3")
        picked = next_face(given)

        assert hand_over(phone, "Choose a photo", b"not a picture") is None
        phone.sees("cannot open that picture")
        assert hand_over(phone, "Take a photo", sideways_photo()) == "user"
        phone.tap("Use this photo")
        photo = next_face(picked)
        expect(phone.page.locator(".own-portrait img")).to_have_js_property("naturalWidth", 144)
        seen = phone.page.evaluate(COLOURS_OF_OWN_FACE, [(1, 1), (8, 1), (1, 8), (8, 8)])
        assert list(map(tuple, seen)) == [RED, RED, BLUE, BLUE]

        # Zoomed in and dragged to the blue half's middle, and then turned, which must keep that crop.
        hand_over(phone, "Take a photo", sideways_photo())
        phone.page.get_by_label("Zoom").fill("4")
        crop = phone.page.get_by_alt_text("Your photo")
        crop.drag_to(crop, source_position={"x": 135, "y": 255}, target_position={"x": 135, "y": 15})
        phone.tap("Turn")
        phone.tap("Use this photo")
        photo = next_face(photo)
        phone.catch_up()
        expect(phone.page.locator(".own-portrait img")).to_have_js_property("naturalWidth", 144)
        assert phone.page.evaluate(COLOURS_OF_OWN_FACE, [(1, 1), (8, 8)]) == [list(BLUE)] * 2

        phone.tap("Remove it")
        phone.tap("Remove")
        assert next_face(photo).isdecimal()
