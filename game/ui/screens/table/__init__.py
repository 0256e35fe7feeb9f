"""The table at which Classic, Yamb and Ziltch are played."""
