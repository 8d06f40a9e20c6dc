/* Stands in for Windows' colour profiles, of which Wine 8 has only a part. */
#include "unused.h"

UNUSED(OpenColorProfileW)
UNUSED(CloseColorProfile)
UNUSED(GetColorProfileFromHandle)
UNUSED(WcsCreateIccProfile)
