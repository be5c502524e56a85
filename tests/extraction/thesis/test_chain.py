from extraction.thesis.chain import Chain

CHAIN = Chain.estimate(["YYYYYYN", "NNYYYYYYNN", "YYYYYN"] * 10)


def test_an_unlikely_label_is_overruled():
    assert CHAIN.smooth([0.5 if label == "Y" else -0.5 for label in "YYNYYN"]) == "YYYYYN"


def test_strong_evidence_stands():
    assert CHAIN.smooth([9, 9, -9, 9, 9, -9]) == "YYNYYN"


def test_start_and_end_symbols_count():
    assert CHAIN.smooth([0] * 5) == "YYYYN"
