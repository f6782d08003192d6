"""The Insights page: one piece of advice, the trends, and the tables behind them."""
