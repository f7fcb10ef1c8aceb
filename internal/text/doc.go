// Package text is the folder for tours and problems as text. It holds no code of its own.
//
// Package notation reads them: as people write them, in grids and lists, and as the library stores them, in JSON.
// Package printer writes the grids and lists. docs/reference/formats.md has the rules for users.
package text
