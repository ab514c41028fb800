from catchgames.storage.preferences import Preferences, load_preferences


def test_one_bad_preference_costs_only_itself(data_folder):
    data_folder.mkdir()
    (data_folder / "preferences.json").write_text('{"volume": 1.5, "muted": true, "from_the_future": 1}')
    assert load_preferences() == Preferences(muted=True)
