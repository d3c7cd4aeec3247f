package words

// Changed reports whether the user's templates word a message otherwise than the built-in ones.
func (c *Catalog) Changed(key Key) bool {
	own := c.Message(key, 0)
	return own.Text != Open(c.Language).Message(key, 0).Text
}
