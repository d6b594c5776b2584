"""Numbers as a caption should say them."""

import math


def say_probability(probability: float, digits: int = 3) -> str:
    """A probability that is never rounded to certainty.

    >>> say_probability(0.0776), say_probability(0.99999), say_probability(0)
    ('0.078', 'over 0.999', '0')
    """
    smallest = 10.0**-digits
    if probability == 0:
        return "0"
    if probability < smallest / 2:
        return f"under {smallest:.{digits}f}"
    if probability >= 1 - smallest / 2:  # 1.0 itself may be a rounded 1 - 1e-20
        return f"over {1 - smallest:.{digits}f}"
    return f"{probability:.{digits}f}"


def say_odds(log_odds: float, first: str, second: str) -> str:
    """The natural log of the odds for `first` against `second`, in words.

    >>> say_odds(-5.108, "the trick coin", "the fair coin")
    '165 : 1 for the fair coin'
    """
    favourite, size = (first if log_odds > 0 else second), abs(log_odds)
    if size < 0.005:
        return "1 : 1"
    if size > math.log(1e9):
        return f"over a billion to one for {favourite}"
    odds = math.exp(size)
    digits = f"{odds:,.0f}" if odds >= 100 else f"{odds:.3g}"
    return f"{digits} : 1 for {favourite}"


def say_count(number: int, noun: str) -> str:
    """
    >>> say_count(1, "head"), say_count(2000, "tail")
    ('1 head', '2,000 tails')
    """
    return f"{number:,} {noun}" + ("" if number == 1 else "s")


def say_number(number: float, digits: int = 2) -> str:
    """A number with a true minus sign, which a rounded zero never gets.

    >>> say_number(-0.256), say_number(-0.001), say_number(1234.5, digits=1)
    ('−0.26', '0.00', '1,234.5')
    """
    return f"{number:z,.{digits}f}".replace("-", "\N{MINUS SIGN}")


def say_change(before: float, after: float, digits: int = 3) -> str:
    """What happened to a probability, as far as `digits` decimal places can show.

    >>> say_change(0.5, 0.393), say_change(0.5, 0.5001)
    ('goes from 0.500 to 0.393', 'stays at 0.500')
    """
    start, end = say_probability(before, digits), say_probability(after, digits)
    return f"stays at {end}" if start == end else f"goes from {start} to {end}"
