/* Exports a function that Qt must find in order to load, and can do without. */
#define UNUSED(name) __declspec(dllexport) void *name(void) { return 0; }
