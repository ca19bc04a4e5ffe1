from stats import median, read_scores


def test_the_list_is_left_alone():
    values = [907, 13, 458]
    assert median(values) == 458
    assert values == [907, 13, 458]


def test_another_file(tmp_path):
    (tmp_path / "other.csv").write_text("score,name\n83,cy\n")
    assert read_scores(tmp_path / "other.csv") == {"cy": 83}
