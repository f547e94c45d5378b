"""A refusal on the organiser's form stays while it is true, and no longer."""

from playwright.sync_api import expect

from tests.support.host import RunningHost


def test_an_error_goes_when_it_is_mended_elsewhere(new_phone, tmp_path):
    with RunningHost(tmp_path, pace="instant") as host:
        ana = new_phone().join(host.url, "Ana")
        errors = ana.page.locator(".form .error")
        ana.tap("More")
        ana.fill("Chips each", "10")
        expect(errors).to_have_text("Big blind (20) cannot be more than Chips each (10).")
        ana.fill("Big blind", "12")
        expect(errors).to_have_text("Big blind (12) cannot be more than Chips each (10).")
        ana.fill("Big blind", "2")
        ana.sees("10 chips · blinds 1 / 2")
        expect(errors).to_have_count(0)

        ana.fill("Chips each", "1")
        expect(errors).to_have_count(1)
        ana.tap("Deep stack")
        ana.sees("6,000 chips")
        expect(errors).to_have_count(0)
        expect(ana.page.get_by_label("Chips each")).to_have_value("6,000")
