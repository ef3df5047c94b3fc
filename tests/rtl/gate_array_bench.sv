// The Gate Array without its CRTC, with the pins and inner signals that the reference traces record.
module gate_array_bench #(
  parameter int PixelsPerClock = 1
) (
  input  logic       clk_i,
  input  logic       rst_ni,
  input  logic       hsync_i,
  input  logic       vsync_i,
  input  logic       dispen_i,
  input  logic       m1_ni,
  input  logic       iorq_ni,
  input  logic [7:0] data_i,
  output logic       phi_no,
  output logic       cclk_o,
  output logic       ready_o,
  output logic       hsync_out_o,
  output logic       vsync_out_o,
  output logic       sync_no,
  output logic       vblank_o,
  output logic       int_no,
  output logic [5:0] int_count_o,
  output logic [1:0] mode_o,
  output logic [7:0] rgb_o
);
  logic [3:0] tick;
  logic [15:0] covers;
  logic write, acknowledge, unused_crtc_strobe, unused_crtc_early;

  sequencer #(.PixelsPerClock(PixelsPerClock)) u_sequencer (
    .clk_i, .rst_ni, .tick_o(tick), .covers_o(covers), .phi_no, .cclk_o, .ready_o
  );

  port_decoder #(.PixelsPerClock(PixelsPerClock)) u_port_decoder (
    .clk_i, .rst_ni, .crtc_type_i(cpc_pkg::Um6845r), .covers_i(covers), .iorq_ni, .m1_ni, .a15_i(1'b0),
    .a14_i(1'b1), .a13_i(1'b1), .a9_i(1'b1), .a8_i(1'b1), .crtc_index_i(5'd0), .ga_write_o(write),
    .crtc_strobe_o(unused_crtc_strobe), .crtc_early_o(unused_crtc_early), .acknowledge_o(acknowledge)
  );

  gate_array #(.PixelsPerClock(PixelsPerClock)) u_gate_array (
    .clk_i, .rst_ni, .crtc_type_i(cpc_pkg::Um6845r), .tick_i(tick), .char_end_i(covers[15]),
    .write_i(write), .data_i, .acknowledge_i(acknowledge), .int_no,
    .hsync_i, .vsync_i, .de_i({2{dispen_i}}), .video_data_i({2{data_i}}), .rgb_o, .sync_no
  );

  assign vblank_o    = u_gate_array.u_sync.lines_q != 5'd26;
  assign int_count_o = u_gate_array.u_interrupt.count_q;
  assign mode_o      = u_gate_array.mode_q;

  always_ff @(posedge clk_i) begin
    hsync_out_o <= u_gate_array.u_sync.h_pulse_o;
    vsync_out_o <= u_gate_array.u_sync.v_pulse;
  end
endmodule
