# Writes what the game gets from every scene: each node's properties, groups and connections.
extends SceneTree

# The inspector works this out from the anchors, which are compared.
const DERIVED = "anchors_preset"

var lines := PackedStringArray()
var files := {}


func _initialize() -> void:
	_folder("res://scenes")
	FileAccess.open("res://meanings.txt", FileAccess.WRITE).store_string("\n".join(lines))
	quit.call_deferred()


func _folder(folder: String) -> void:
	for file in DirAccess.get_files_at(folder):
		if file.ends_with(".tscn"):
			var scene: Node = load(folder.path_join(file)).instantiate()
			_node(scene, scene)
			scene.free()
	for inner in DirAccess.get_directories_at(folder):
		_folder(folder.path_join(inner))


func _node(scene: Node, node: Node) -> void:
	var place := "%s %s" % [scene.scene_file_path, scene.get_path_to(node)]
	var groups := node.get_groups().map(str)
	groups.sort()
	lines.append("%s is %s" % [place, [node.get_class(), node.get_index(), groups]])
	_properties(scene, place, node)
	for each in node.get_signal_list():
		for link in node.get_signal_connection_list(each.name):
			if link.flags & CONNECT_PERSIST:
				var target := scene.get_path_to(link.callable.get_object())
				var call := [target, link.callable.get_method(), link.callable.get_bound_arguments()]
				lines.append("%s %s calls %s" % [place, each.name, call])
	for child in node.get_children():
		_node(scene, child)


func _properties(scene: Node, place: String, object: Object) -> void:
	for property in object.get_property_list():
		if property.usage & PROPERTY_USAGE_STORAGE and property.name != DERIVED:
			_value(scene, "%s %s" % [place, property.name], object.get(property.name))


func _value(scene: Node, place: String, value: Variant) -> void:
	if value is Node:
		lines.append("%s = %s" % [place, scene.get_path_to(value)])
	elif value is Resource:
		if value.is_built_in():
			_properties(scene, place, value)
		else:
			lines.append("%s = %s" % [place, value.resource_path])
			if value.resource_path.ends_with(".tres") and value.resource_path not in files:
				files[value.resource_path] = value
				_properties(scene, value.resource_path, value)
	elif value is Array or value is Dictionary:
		for key in value.size() if value is Array else value:
			_value(scene, "%s[%s]" % [place, key], value[key])
	elif value is PackedByteArray:
		lines.append("%s = %s" % [place, value.hex_encode().md5_text()])
	else:
		lines.append("%s = %s" % [place, str(value).c_escape()])
