package content

import "printkit/internal/option"

var strictOption = option.NewSwitch(option.Spec{Name: "strict", Help: "write nothing if there is a warning"})
