"""What a host and a guest do to play on several devices."""

from playwright.sync_api import expect

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}


def invite(host):
    """Open the Invite panel of a table that has a game, and give the link."""
    host.settle()
    if not host.button("Invite").is_visible():
        host.open_menu()
    host.press("Invite")
    return host.page.locator("[data-invite]").get_attribute("href")


def ask_for(guest, seat):
    """Ask for a seat, or with none to watch. Give the code that the guest is shown."""
    if seat:
        guest.page.locator(f'[data-seat="{seat}"]').click()
    else:
        guest.page.get_by_role("button", name="Just watch").click()
    return guest.page.locator("[data-code]").text_content()


def join(host, guest, link, seat=""):
    guest.page.goto(link)
    code = ask_for(guest, seat)
    request = host.widget.locator(".mc-presence .mc-request", has_text=code)
    request.get_by_role("button", name="Let in").click()
    expect(guest.widget.locator(".mc-now")).to_be_attached()
    return guest


def news(reader):
    """The strip that says who is away."""
    return reader.page.locator(".mc-presence[role=status]")
