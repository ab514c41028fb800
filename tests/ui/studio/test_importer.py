import pytest


@pytest.mark.parametrize("detour", [("Next", "Back"), ("Cancel",)])
def test_a_typed_list_waits_in_its_box_until_it_is_kept(user, page, detour):
    user.press("Paste words")
    user.type("cat\ndog")
    user.press(*detour, "Paste words")
    user.type("\nowl")
    user.press("Next", "Keep these cards")
    assert [word.word for word in page.document.pack.every_word] == ["cat", "dog", "owl"]
    user.press("Back", "Paste words")
    assert page.focusWidget().toPlainText() == ""
