"""The structs that every game shares. Users import them from `parlour_sdk.models`."""
