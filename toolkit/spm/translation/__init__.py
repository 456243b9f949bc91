"""An edition's texts out to a PO file, and an Edition in that language back."""
