"""What the macOS app tells the system about itself."""

IDENTIFIER = "org.crew-builder.CrewBuilder"

# The keys of Info.plist.
PROPERTIES = {
    "LSMinimumSystemVersion": "14.0",  # the oldest that PySide6 runs on
    "LSApplicationCategoryType": "public.app-category.card-games",
    "CFBundleDocumentTypes": [
        {
            "CFBundleTypeName": "Deck list",
            "CFBundleTypeRole": "Viewer",
            "LSHandlerRank": "Alternate",  # listed under Open With, but never the default for text files
            "LSItemContentTypes": ["public.plain-text", "public.json", "public.spreadsheet"],
        }
    ],
}
