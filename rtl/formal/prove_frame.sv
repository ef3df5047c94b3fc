// With any steady R4 and R9, on any type, C9 stays within R9 and C4 within R4. Lines have four characters, which is
// all that the vertical counters tell apart.
module prove_frame (
  input logic       clk_i,
  input logic [2:0] type_i,
  input logic [6:0] r4_i,
  input logic [4:0] r9_i
);
  logic rst_n = 1'b0;
  logic [2:0] crtc_type;
  logic [1:0] c0;
  logic [6:0] r4, c4;
  logic [4:0] r9, c9;

  // Induction needs to know that these stay low. Yosys joins each to the register of its name.
  (* hierconn *) wire \u_vertical.in_adjust_q , \u_vertical.in_interlace_line_q ,
                      \u_vertical.u_last_line.matched_in_hsync_q ;

  // No adjust and no interlace, which count past R4; and no HSYNC, which can make type 2 miss a frame's end.
  crtc_vertical u_vertical (
    .clk_i, .rst_ni(rst_n), .type_i(crtc_type), .char_en_i(1'b1), .r4_i(r4), .r5_i(5'd0), .r9_i(r9), .interlace_i(2'd0),
    .write_r4_r9_i(1'b0), .c0_q_i(8'(c0)), .line_end_i(&c0), .in_hsync_q_i(1'b0), .in_hsync_d_i(1'b0),
    .c4_q_o(c4), .c4_d_o(), .c9_q_o(c9), .c9_d_o(), .sixteen_frames_o(), .parity_d_o(), .row_last_q_o(),
    .row_last_d_o(), .frame_end_o(), .final_line_d_o()
  );

  always_ff @(posedge clk_i) begin
    rst_n <= 1'b1;
    c0    <= rst_n ? c0 + 2'd1 : 2'd0;
    if (!rst_n) {crtc_type, r4, r9} <= {type_i, r4_i, r9_i};
    // Type 2 leaves reset too late for a frame of one line.
    else if (crtc_type <= 3'd4 && {r4, r9} != 12'd0) begin
      assert (c9 <= r9 && c4 <= r4);
      assert (!\u_vertical.in_adjust_q && !\u_vertical.in_interlace_line_q );
      assert (!\u_vertical.u_last_line.matched_in_hsync_q );
    end
  end
endmodule
