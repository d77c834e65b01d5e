/* Marks what the shared libraries export. */
#ifndef SKULK_EXPORT_H
#define SKULK_EXPORT_H

#if defined(_WIN32) && defined(SKULK_BUILDING_SHARED)
#define SKULK_API __declspec(dllexport)
#elif defined(_WIN32)
#define SKULK_API
#else
#define SKULK_API __attribute__((visibility("default")))
#endif

#endif
