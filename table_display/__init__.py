"""The table app: the rules, the host, the TV and the cardroom command."""
