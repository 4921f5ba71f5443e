"""The exact odds of dice notation. The work is planned and priced before any of it is done."""
