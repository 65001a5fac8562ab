"""Building and measuring the web page, whose sources are in web/."""
