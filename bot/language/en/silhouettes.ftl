## The outline for /shape

shape-too-long = That is too long to read as a maze. I can fit { $letters } letters, or { $wide } Chinese characters or emoji.
shape-no-glyph = I cannot draw “{ $character }” ({ $code }). I know Latin, Cyrillic and Greek letters, Chinese, Japanese, Korean and emoji.
shape-no-figure = I see no clear figure in that picture. Try a sticker, a drawing, or one object on a plain background.
